import { endsAnswer, type Engine } from './uci';

/** Pairs questions with the engine's answers. One is put at a time, since it cannot search two positions at once. */
export function queueRequests(send: (command: string) => void): {
  engine: Engine;
  receive: (printed: string) => void;
} {
  const waiting: { commands: readonly string[]; answer: (printed: string[]) => void }[] = [];
  const received: string[] = [];
  const putNext = (): void => waiting.at(0)?.commands.forEach((command) => send(command));
  return {
    engine: (commands) =>
      new Promise((answer) => {
        if (waiting.push({ commands, answer }) === 1) putNext();
      }),
    receive(printed) {
      received.push(printed);
      if (!endsAnswer(printed)) return;
      waiting.shift()?.answer(received.splice(0));
      putNext();
    },
  };
}
