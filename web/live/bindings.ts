// What can hold down one of a game's own buttons: a bit for each Binding of common/sim/game_button.hpp.

const keys = ["Space", "Shift", "Enter"].concat(
  [..."QEFZXC"].map((letter) => `Key${letter}`),
  [..."1234"].map((digit) => `Digit${digit}`),
);
const firstMouseBit = keys.length;
const firstPadBit = firstMouseBit + 2;
const padButtons = 8;

export const mouseRight = 2 << firstMouseBit;
export const aimStick = 1 << (firstPadBit + padButtons);

export function bindingOfKey(code: string): number {
  const index = keys.indexOf(code.startsWith("Shift") ? "Shift" : code);
  return index < 0 ? 0 : 1 << index;
}

/** `buttons` is a PointerEvent's. */
export function bindingsOfMouse(buttons: number): number {
  return (buttons & 3) << firstMouseBit;
}

/** Binding has a gamepad's buttons in the browser's own order. */
export function bindingsOfPad(isPressed: (index: number) => boolean): number {
  let bits = 0;
  for (let index = 0; index < padButtons; ++index) bits |= Number(isPressed(index)) << index;
  return bits << firstPadBit;
}
