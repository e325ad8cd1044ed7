// The PC speaker. A browser keeps it silent until the first key or tap, and we do while hidden.

const RATE = 44100;
const LOUDEST = 0.6;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBufferSourceNode | undefined} */
let playing;

function follow() {
  if (document.hidden) context?.suspend();
  else context?.resume();
}
for (const name of ["visibilitychange", "keydown", "pointerup"]) {
  document.addEventListener(name, follow);
}

/** @param {Tune} tune */
function render({ tones, volume }) {
  const length = tones.reduce((sum, [, seconds]) => sum + seconds, 0);
  const studio = new OfflineAudioContext(1, Math.ceil(RATE * length) || 1, RATE);
  const wave = new OscillatorNode(studio, { type: "square" });
  const level = new GainNode(studio);
  let at = 0;
  for (const [hz, seconds] of tones) {
    if (hz) wave.frequency.setValueAtTime(Math.min(hz, RATE / 2), at);
    level.gain.setValueAtTime(hz ? LOUDEST * volume ** 2 : 0, at);
    at += seconds;
  }
  wave.connect(level).connect(studio.destination);
  wave.start();
  return studio.startRendering();
}

/** Start a tune in place of the one that is playing. @param {Tune} tune */
export async function play(tune) {
  if (playing?.buffer) playing.stop();
  playing = undefined;
  if (!tune.tones.length) return;
  // A game plays tunes only while its sound is on. iOS would still mute them by the silent switch.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context ??= new AudioContext();
  follow();
  const source = new AudioBufferSourceNode(context, { loop: tune.loop });
  playing = source;
  const buffer = await render(tune);
  if (playing !== source) return;
  source.buffer = buffer;
  source.connect(context.destination);
  source.start();
}
