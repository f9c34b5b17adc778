/** An address whose host is safe to write into the content policy, where `*`, `;` and `'` have meanings. */
export function parseWebAddress(typed: string): URL | undefined {
  // Bilibili's embed code leaves the scheme out.
  const written = typed.startsWith("//") ? `https:${typed}` : typed;
  if (!/^https?:\/\//i.test(written) || !URL.canParse(written)) return undefined;
  const url = new URL(written);
  return /^[a-z\d.-]+$/.test(url.hostname) && !url.username && !url.password ? url : undefined;
}

/** The player's address for a video's page or its embed address, with the part and start that it names. */
export function bilibiliPlayer({ hostname, pathname, searchParams: query }: URL): string | undefined {
  if (!/^(?:(?:www|m|player)\.)?bilibili\.com$/.test(hostname)) return undefined;
  const id = /^\/video\/(\w+)\/?$/.exec(pathname)?.[1] ?? query.get("bvid") ?? `av${query.get("aid")}`;
  const player = new URL("https://player.bilibili.com/player.html");
  if (/^BV[A-Za-z\d]{10}$/.test(id)) player.searchParams.set("bvid", id);
  else if (/^av\d+$/i.test(id)) player.searchParams.set("aid", id.slice(2));
  else return undefined;

  for (const [name, value] of Object.entries({ p: query.get("p") ?? query.get("page"), t: query.get("t") })) {
    if (value === null) continue;
    if (!/^\d+(?:\.\d+)?$/.test(value)) return undefined;
    player.searchParams.set(name, value);
  }
  player.searchParams.set("autoplay", "0");
  return player.href;
}
