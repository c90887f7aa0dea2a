import { startCipher } from "./cipher/view";
import { input } from "./dom";
import { showFault } from "./faults";
import { startJobs } from "./jobs";
import { startSudoku } from "./sudoku/view";
import { startTabs } from "./tabs";
import { startTour } from "./tour/view";

const STARTS: Record<string, () => Promise<void>> = {
  sudoku: startSudoku,
  tour: startTour,
  cipher: startCipher,
};

for (const box of document.querySelectorAll<HTMLInputElement>("[data-reveals]"))
  box.addEventListener("change", () => {
    input(box.dataset.reveals ?? "").type = box.checked ? "text" : "password";
  });

startJobs();
startTabs((view) => {
  STARTS[view]?.().catch((error: unknown) => {
    showFault("page", error);
  });
});
