// The game's sounds, through Web Audio.

import type { Game } from "./game";
import { sounds } from "./tables";

export function playSounds(game: Game): void {
  let context: AudioContext | undefined;
  // A browser lets sound begin only within a gesture, which is over by the time the game answers.
  const wake = ({ target }: Event) => {
    const isTheSwitch = target instanceof Element && target.closest("[name=sounds]");
    if (isTheSwitch || game.view.header.sounds?.checked)
      void (context ??= new AudioContext()).resume();
  };
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, wake, true);
  game.listen(({ sound }) => {
    if (!sound || !game.isUp) return;
    context ??= new AudioContext();
    for (const tone of sounds.tunes[sound] ?? []) play(context, tone);
  });
}

function play(context: AudioContext, [startsMs = 0, frequency, lastsMs = 0]: number[]): void {
  const start = context.currentTime + startsMs / 1000;
  const end = start + lastsMs / 1000;
  const wave = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(sounds.loudness, start + sounds.attack_ms / 1000)
    .exponentialRampToValueAtTime(sounds.loudness * sounds.fades_to, end);
  wave.connect(volume).connect(context.destination);
  wave.start(start);
  wave.stop(end);
}
