import { BodyBits } from "../../../core-as/abi/cell.ts";
import { CrowdQuestion } from "../../../core-as/abi/crowd.ts";
import type { HeadPlace, Sight } from "../../draw/world/mod.ts";
import { type Strand, StrandFinder } from "../../draw/world/strands.ts";
import { Correction, type Neck } from "./corrections.ts";

/** A part of a snake that is in sight. */
export interface Sighting {
  readonly strand: Strand;
  /** Of its snake: the seats come first. It is -1 for a rival whose head is out of sight. */
  readonly number: number;
  /** If the strand ends in a head. */
  readonly head?: { readonly neck: Neck; readonly correction: Correction };
  /** The step in which its seat seems to have died. It is drawn as it was until that is certain. */
  readonly diedInStep?: number;
}

/** Finds whose snakes are in sight. It asks the game afresh at each change, so a step may be played twice. */
export class Sightings {
  readonly #strands = new StrandFinder();
  #found: Sighting[] = [];
  #version?: number;
  #step = 0;

  constructor(private readonly sight: Sight) {}

  /** Most frames see the same cells as the last. */
  find(confirmedStep = Infinity): readonly Sighting[] {
    const { version, scene: { step } } = this.sight;
    if (version !== this.#version) {
      this.#found = [...this.#doubtfulDeaths(), ...this.#living()];
      this.#version = version;
      this.#step = step;
    }
    const isDead = ({ diedInStep }: Sighting): boolean =>
      diedInStep !== undefined && diedInStep <= confirmedStep;
    if (this.#found.some(isDead)) this.#found = this.#found.filter((each) => !isDead(each));
    return this.#found;
  }

  #living(): Sighting[] {
    const { scene } = this.sight;
    const corrections = new Map(this.#found.map(({ number, head }) => [head && number, head]));
    return this.#strands.find(this.sight, this.#heads(), scene.step).map((strand) => {
      const { points, way, head, skin } = strand;
      const { x, y } = points[points.length - 1];
      const number = head || skin === 0 ? scene.probe(CrowdQuestion.SnakeAt, x, y) : -1;
      if (!head) return { strand, number };
      const correction = corrections.get(number)?.correction ?? new Correction();
      return { strand, number, head: { neck: { points, way, stride: head.stride }, correction } };
    });
  }

  #doubtfulDeaths(): Sighting[] {
    const { scene } = this.sight;
    const diedInStep = Math.min(scene.step, this.#step + 1);
    return this.#found
      .filter(({ strand, number }) =>
        strand.skin === 0 && !scene.probe(CrowdQuestion.PaceOf, number)
      )
      .map((sighting) => ({ diedInStep, ...sighting }));
  }

  #heads(): HeadPlace[] {
    const { sight } = this, { scene } = sight;
    return sight.bodies.filter((place) => sight.cells[place] & BodyBits.Head).map((place) => {
      const { x, y } = sight.pointOf(place);
      const stride = scene.probe(CrowdQuestion.PaceOf, scene.probe(CrowdQuestion.SnakeAt, x, y));
      return { x, y, stride };
    });
  }
}
