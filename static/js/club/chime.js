// Chimes once when the clock says "Nearly time", and three times when time is up.
// A browser makes no sound until it has been asked by a click, so it starts off.

const button = /** @type {HTMLElement} */ (document.getElementById("chime"));
/** @type {AudioContext | undefined} */
let audio;
let rung = 0;

/** @param {number} times */
function ring(times) {
  for (let stroke = 0; audio && stroke < times; stroke += 1) {
    const [tone, volume, at] = [audio.createOscillator(), audio.createGain(), audio.currentTime + stroke];
    tone.frequency.value = 660;
    volume.gain.setValueAtTime(0.6, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 1.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.5);
  }
}

button.addEventListener("click", () => {
  audio?.close();
  audio = audio ? undefined : new AudioContext();
  button.textContent = audio ? "Turn chime off" : "Turn chime on";
  ring(1);
});

setInterval(() => {
  const timer = document.querySelector("#clock [data-timer]");
  const due = timer?.matches(".over") ? 3 : timer?.matches(".warning") ? 1 : 0;
  if (due > rung) ring(due);
  rung = due;
}, 500);

export {};
