// A rush that is taken a few at a time is stored and answered as it goes, and leaves less for the garbage collector.
const MESSAGES_AT_ONCE = 32;
const MOST_CHARACTERS = 4_000_000;

interface Reader {
  receive(text: string): Promise<void>;
}

/** The messages that have arrived on all connections, which are read in order between the server's other work. */
export class Backlog {
  private readonly waiting: { readonly text: string; readonly reader: Reader }[] = [];
  private characters = 0;
  private isDue = false;

  add(text: string, reader: Reader): void {
    this.waiting.push({ text, reader });
    this.characters += text.length;
    while (this.characters > MOST_CHARACTERS) this.readSome();
    this.readSoon();
  }

  private readSoon(): void {
    if (this.isDue || this.waiting.length === 0) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.readSome();
      this.readSoon();
    });
  }

  private readSome(): void {
    for (const { text, reader } of this.waiting.splice(0, MESSAGES_AT_ONCE)) {
      this.characters -= text.length;
      void reader.receive(text);
    }
  }
}
