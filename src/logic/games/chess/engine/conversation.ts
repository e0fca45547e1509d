import { endsAnswer, type Engine } from './uci';

/** Pairs questions with the engine's answers. One is put at a time, since it cannot search two positions at once. */
export function converse(send: (command: string) => void): {
  engine: Engine;
  hear: (printed: string) => void;
} {
  const waiting: { commands: readonly string[]; answer: (printed: string[]) => void }[] = [];
  const heard: string[] = [];
  const putNext = (): void => waiting.at(0)?.commands.forEach((command) => send(command));
  return {
    engine: (commands) =>
      new Promise((answer) => {
        if (waiting.push({ commands, answer }) === 1) putNext();
      }),
    hear(printed) {
      heard.push(printed);
      if (!endsAnswer(printed)) return;
      waiting.shift()?.answer(heard.splice(0));
      putNext();
    },
  };
}
