declare module 'stockfish' {
  export default function startEngine(
    program: string,
  ): Promise<{ sendCommand(command: string): void; listener?: (printed: string) => void }>;
}
