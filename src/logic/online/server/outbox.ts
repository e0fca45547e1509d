/** Holds back what a table would say until the change behind it is stored. One write is in flight, and the rest join the next. */
export class Outbox {
  private held: ((isStored: boolean) => void)[] = [];
  private isChanged = false;
  private writing: Promise<void> | null = null;

  /** `failed` is called once everything that was held has been told that it came to nothing. */
  constructor(
    private readonly write: () => Promise<void>,
    private readonly failed: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.writing !== null;
  }

  /** Notes that there is something to store. */
  change(): void {
    this.isChanged = true;
    // The rest of the command that made the change belongs in the same write.
    this.writing ??= Promise.resolve().then(() => this.drain());
  }

  /** Calls back, in order, once every change so far is stored, or has been lost. */
  after(call: (isStored: boolean) => void): void {
    if (this.writing) this.held.push(call);
    else call(true);
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private async drain(): Promise<void> {
    while (this.isChanged) {
      this.isChanged = false;
      const due = this.held.length;
      try {
        await this.write();
      } catch (error) {
        this.isChanged = false;
        this.release(false);
        return this.failed(error);
      }
      for (const call of this.held.splice(0, due)) call(true);
    }
    this.release(true);
  }

  private release(isStored: boolean): void {
    this.writing = null;
    for (const call of this.held.splice(0)) call(isStored);
  }
}
