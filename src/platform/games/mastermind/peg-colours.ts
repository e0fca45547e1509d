/** Each peg's colour and its digit's, for the board and the panel alike. */
export const PEG_COLOURS: readonly { readonly body: string; readonly ink: string }[] = [
  { body: '#ef7040', ink: '#26160c' },
  { body: '#f5c63f', ink: '#26221b' },
  { body: '#2fb583', ink: '#0b2118' },
  { body: '#55a6ea', ink: '#0c1c2c' },
  { body: '#e58cc0', ink: '#2c1022' },
  { body: '#f1ead8', ink: '#26221b' },
  { body: '#7349c4', ink: '#ffffff' },
  { body: '#3d434c', ink: '#ffffff' },
  { body: '#b5dc4a', ink: '#1c240a' },
  { body: '#b52a37', ink: '#ffffff' },
];
