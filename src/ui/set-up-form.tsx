import { Bookmark, FolderOpen, Play } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { pickFile } from '../platform/files';
import type { Seats } from './players/seat-field';

/** What every set-up offers besides a new game. */
export interface OtherWaysIn {
  /** The caption of the game in progress, if there is one. */
  readonly progress: string | null;
  readonly resume: () => void;
  readonly openFile: (file: File) => void;
  readonly showSaved?: () => void;
}

/** What a game's own set-up fields are given. */
export interface FieldsOf<SetUp> {
  readonly setUp: SetUp;
  readonly seats: Seats;
  readonly change: (change: Partial<SetUp>) => void;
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
        {linkFaults.map((text) => (
          <p key={text} class="fault" role="alert">
            {text}
          </p>
        ))}
        <div class="stack form-foot">
          {fault !== null && (
            <p class="fault" role="alert">
              {fault}
            </p>
          )}
          <button type="submit" class="button primary start" disabled={fault !== null}>
            Start
          </button>
        </div>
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
