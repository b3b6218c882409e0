// Takes a player from a finished table's board to their next one, when that game starts.

const nextTable = () => document.getElementById("next-table");

// Whoever opens an earlier game means to read or correct it, and has the button.
let wasOffered = Boolean(nextTable());
document.addEventListener("board", () => {
  const link = nextTable();
  // The board is hidden while a score is being typed.
  if (!wasOffered && link?.hasAttribute("data-follow") && link.offsetParent) link.click();
  wasOffered = Boolean(link);
});
