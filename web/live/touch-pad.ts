// The sticks and buttons that the style shows on a touch screen.
import { element } from "../exercises/elements.ts";
import { aimStick } from "./bindings.ts";
import type { About } from "./messages.ts";

export type Pair = [number, number];

/** `lean` hears how far it is pushed to the right and down, from -1 to 1. */
function stick(className: string, lean: (to: Pair) => void): HTMLElement {
  const knob = element("div");
  const made = element("div", { className }, knob);
  const push = (x: number, y: number) => {
    lean([x, y]);
    knob.style.translate = `${60 * x}% ${60 * y}%`;
  };
  made.onpointerdown = made.onpointermove = (event) => {
    if (event.type === "pointerdown") made.setPointerCapture(event.pointerId);
    if (!made.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = made.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => at - width / 2);
    const reach = Math.max(Math.hypot(x, y), width / 3);
    push(x / reach, y / reach);
  };
  made.onlostpointercapture = () => push(0, 0);
  return made;
}

/** The code under which a game's own button is held, as if it were a key. */
export const ownCode = (index: number) => `Own${index}`;

export class TouchPad {
  readonly element = element("div", { className: "live-pad", ariaHidden: "true" });
  move: Pair = [0, 0];
  aim: Pair = [0, 0];
  readonly #hold: (code: string, isDown: boolean) => void;

  constructor(hold: (code: string, isDown: boolean) => void) {
    this.#hold = hold;
    this.element.onpointerdown = (event) => event.preventDefault(); // the scene keeps the focus
  }

  introduce({ jumps, crouches, aims, ownButtons }: About): void {
    const right = element("div", { className: "live-thumb" });
    if (aims) right.append(stick("live-stick live-aim", (to) => (this.aim = to)));
    if (jumps) right.append(this.#button("Jump", "Space", "live-jump"));
    if (crouches) right.append(this.#button("Crouch", "KeyC", "live-crouch"));
    for (const [index, { name, bindings }] of ownButtons.entries()) {
      if (aims && bindings & aimStick) continue;
      right.append(this.#button(name.replaceAll("_", " "), ownCode(index), "live-own"));
    }
    this.element.replaceChildren(
      stick("live-stick", (to) => (this.move = to)),
      right,
    );
  }

  letGo(): void {
    this.move = this.aim = [0, 0];
  }

  #button(label: string, code: string, className: string): HTMLElement {
    const made = element("div", { className: `live-round ${className}` }, label);
    made.onpointerdown = () => this.#hold(code, true);
    made.onpointerup = made.onpointerleave = () => this.#hold(code, false);
    return made;
  }
}
