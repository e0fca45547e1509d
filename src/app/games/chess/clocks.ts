import { useSignal } from '@preact/signals';
import type { Color } from 'chessops/types';
import { useLayoutEffect } from 'preact/hooks';
import { onTheClock, SHORT_OF_TIME, timeLeft } from '../../../logic/games/chess/clocks';
import { COLOUR_NAMES } from '../../../logic/games/chess/names';
import type { ChessGame } from '../../../logic/games/chess/types';
import { msg } from '../../../logic/text/message';
import { playSound } from '../../../platform/sound';
import { stayAwake } from '../../../platform/wake-lock';
import type { Times } from '../../../ui/games/chess/controls';
import { announce } from '../../../ui/shell/announcer';
import { Controller } from '../../shared/play/controller';

/** What a game's clocks show. The host keeps the time and drops the flag, so this only counts down between frames. */
export function useClocks(controller: Controller<ChessGame>): Times {
  const read = (): Record<Color, number | null> => {
    const { view } = controller.latest.peek();
    const spent = controller.elapsed('turnTime');
    return { white: timeLeft(view, 'white', spent), black: timeLeft(view, 'black', spent) };
  };
  const times = useSignal(read());
  const frame = controller.latest.value;
  const running = frame.turnTime.isRunning ? onTheClock(frame.view) : null;

  useLayoutEffect(() => {
    let timer = 0;
    const tick = (): void => {
      const before = times.peek();
      times.value = read();
      if (running === null) return;
      const left = times.peek()[running] ?? 0;
      if (left < SHORT_OF_TIME && (before[running] ?? 0) >= SHORT_OF_TIME) {
        playSound('tick');
        announce(msg('Ten seconds left for {colour}.', { colour: COLOUR_NAMES[running] }));
      }
      timer = window.setTimeout(tick, left % (left > SHORT_OF_TIME ? 1000 : 100) || 100);
    };
    tick();
    return () => window.clearTimeout(timer);
  }, [frame]);
  useLayoutEffect(() => (running ? stayAwake() : undefined), [running !== null]);
  return times;
}
