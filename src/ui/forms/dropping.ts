import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchDrops } from '../../platform/files';
import { isDialogOpen } from '../dialogs/dialogs';

/** Hears of files dropped on the page while no dialog is over it. */
export function useDroppedFiles(dropped: (files: File[]) => void): void {
  const latest = useRef(dropped);
  latest.current = dropped;
  useLayoutEffect(() => watchDrops((files) => isDialogOpen() || latest.current(files)), []);
}
