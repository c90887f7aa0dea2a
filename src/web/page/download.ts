import { make } from "./dom";

export function download(name: string, content: Blob): void {
  const link = make("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export function downloadPicture(name: string, canvas: HTMLCanvasElement): void {
  canvas.toBlob((png) => {
    if (png) download(name, png);
  });
}
