/** The library's messages follow a colon on the command line. Here they stand alone. */
export function sentence(message: string): string {
  const start = /^r\d/.test(message) ? message.charAt(0) : message.charAt(0).toUpperCase();
  return `${start}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". Items beyond the eighth are only counted. */
export function listed(items: string[]): string {
  const shown = items.length > 9 ? [...items.slice(0, 8), `${items.length - 8} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}
