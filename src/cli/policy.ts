/** The content security policy. The built page carries it too, for hosts that cannot send headers. */
export const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Phaser's placeholder textures and howler's silent sound are data, and a map's picture is a blob.
  "img-src 'self' data: blob:",
  "media-src 'self' data:",
  // Tables may be on whichever server Settings names.
  "connect-src 'self' ws: wss:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
