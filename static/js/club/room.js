// Keeps a night's page up to date.

import { followChanges, replaceParts } from "../shared/changes.js";
import { say } from "../shared/connection.js";

followChanges({
  url: () => document.getElementById("room")?.dataset.poll ?? "",
  pause: () => 2000,
  take({ status }, html) {
    say(status === 404 ? "This phone can no longer see this night. Ask for the code." : "");
    if (status !== 200) return;
    replaceParts(html);
    document.dispatchEvent(new Event("timer"));
  },
  fail: (failures) => failures > 1 && say("No connection, so these tables may be behind."),
});
