import { Bookmark, FolderOpen, Play } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { pickFile } from '../platform/files';

/** What every set-up offers besides a new game. */
export interface OtherWaysIn {
  /** The caption of the game in progress, if there is one. */
  readonly progress: string | null;
  readonly resume: () => void;
  readonly openFile: (file: File) => void;
  readonly showSaved?: () => void;
}

interface SetUpFormProps extends OtherWaysIn {
  /** What is being set up. */
  readonly of?: string;
  /** What was wrong with the link that led here. */
  readonly linkFaults: readonly string[];
  /** Why these choices make no game. */
  readonly fault: string | null;
  readonly start: () => void;
  readonly children: ComponentChildren;
}

export function SetUpForm(props: SetUpFormProps): VNode {
  const { of = 'game', linkFaults, fault, start, progress, resume, openFile, showSaved, children } = props;
  const submit = (event: Event): void => {
    event.preventDefault();
    start();
  };
  return (
    <>
      <form class="card stack" noValidate onSubmit={submit}>
        <h2>New {of}</h2>
        {children}
        {[...linkFaults, ...(fault === null ? [] : [fault])].map((text) => (
          <p key={text} class="fault" role="alert">
            {text}
          </p>
        ))}
        <button type="submit" class="button primary start" disabled={fault !== null}>
          Start
        </button>
      </form>
      <div class="row">
        {progress !== null && (
          <button type="button" class="button" title={progress} onClick={resume}>
            <Play size={18} /> Continue your {of}
          </button>
        )}
        {showSaved && (
          <button type="button" class="button" onClick={showSaved}>
            <Bookmark size={18} /> Saved games
          </button>
        )}
        <button type="button" class="button" onClick={() => pickFile(openFile)}>
          <FolderOpen size={18} /> Open a file
        </button>
      </div>
    </>
  );
}
