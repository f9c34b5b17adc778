/** Carries any file name whole (RFC 6266), with a plain stand-in for clients that read only `filename`. */
export function contentDisposition(type: "inline" | "attachment", filename: string): string {
  const plain = filename.replace(/[^\w. -]/g, "_");
  const encoded = encodeURIComponent(filename).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${type}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
