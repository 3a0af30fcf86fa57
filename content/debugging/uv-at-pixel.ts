import { inspectPixel } from '@/lib/inspect/pixel';
import type { Vec2 } from '@/lib/math/vector';
import type { Program } from '@/lib/mistakes/program';
import { prepare } from '@/lib/pipeline/render';

/** Null where the pixel shows nothing with a texture. */
export const uvAtPixel = (program: Program, pixel: Vec2) =>
  inspectPixel(prepare(program), pixel).winner?.texel?.place ?? null;
