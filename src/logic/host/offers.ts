import type { Seat } from '../match/rules';
import { accept, refuse, type Refusal, type Result } from '../result';
import { msg } from '../text/message';
import type { Offer } from './protocol';

/** The one offer that may be open at a table. It is carried out once every seat that it waits for has accepted. */
export class Offers {
  private open: {
    offer: Offer;
    readonly carryOut: () => Result<void>;
    readonly settle: (result: Result<void>) => void;
  } | null = null;

  constructor(private readonly changed: () => void) {}

  get current(): Offer | null {
    return this.open?.offer ?? null;
  }

  /** Settles once the offer has been carried out, declined or has lapsed. */
  async make(offer: Offer, carryOut: () => Result<void>): Promise<Result<void>> {
    if (this.open) return refuse(msg('An offer is already waiting for its answer.'));
    if (offer.waitingFor.length === 0) return carryOut();
    return new Promise((settle) => {
      this.open = { offer, carryOut, settle };
      this.changed();
    });
  }

  /** Takes one seat's answer: null to accept, or the refusal that whoever made the offer is to be given. */
  answer(seat: Seat, refusal: Refusal | null): Result<void> {
    const { open } = this;
    if (!open?.offer.waitingFor.includes(seat)) return refuse(msg('There is no offer for you to answer.'));
    open.offer = { ...open.offer, waitingFor: open.offer.waitingFor.filter((other) => other !== seat) };
    if (refusal || open.offer.waitingFor.length === 0) {
      this.open = null;
      open.settle(refusal ?? open.carryOut());
    }
    this.changed();
    return accept(undefined);
  }

  /** An offer lasts only as long as the position in which it was made. */
  lapse(): void {
    this.open?.settle(accept(undefined));
    this.open = null;
  }
}
