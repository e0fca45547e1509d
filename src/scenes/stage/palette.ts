/** The colours that every scene shares. `ui/theme.css` has the same ones for the page. */
export const PALETTE = { brass: '#e3ad45', paper: '#f7f0e1', ink: '#26221b' } as const;

export const SANS = '"Nunito Sans Variable", sans-serif';

/** Settles once text can be baked in the app's own face. If that fails, the fallback face will do. */
export async function loadFonts(): Promise<void> {
  await document.fonts.load(`800 16px ${SANS}`).catch(() => undefined);
}
