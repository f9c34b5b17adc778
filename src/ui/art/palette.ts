/** The site's colours as literals: a picture served as a file cannot read the page's CSS variables. */
export const palette = {
  primary: "#1B44C8",
  ink: "#0A1633",
  body: "#2F3A55",
  muted: "#566078",
  grey: "#848B9C",
  white: "#FFFFFF",
  paper: "#F7F6F1",
  gold: "#F5B73D",
  goldOnLight: "#E9A21B",
  blueOnNight: "#8FA9FF",
  error: "#B42318",
} as const;

/** `share` of one six-digit hex colour laid over another. */
export function blend(colour: string, ground: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const channel = (hex: string): number => parseInt(hex.slice(start, start + 2), 16);
    return Math.round(channel(colour) * share + channel(ground) * (1 - share));
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`.toUpperCase();
}
