import { unpackFrame } from '../../src/logic/online/packets';

/** A reader of one device's packets, which gives their messages with every frame made whole. */
export function packetReader() {
  let frame = null;
  return (text) =>
    JSON.parse(text).messages.map((message) => {
      if (message.type !== 'frame' && message.type !== 'changes') return message;
      frame = message.frame ?? unpackFrame(message, frame);
      return { type: 'frame', frame };
    });
}
