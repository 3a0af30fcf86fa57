import {
  furthestDepth,
  meanDepth,
  meanDistance,
  nearestDepth,
} from '@/lib/pipeline/sort-keys';

export const KEYS = {
  depth: meanDepth,
  distance: meanDistance,
  nearest: nearestDepth,
  furthest: furthestDepth,
};

export const KEY_NAMES = {
  depth: 'Mean depth',
  distance: 'Mean distance',
  nearest: 'Nearest',
  furthest: 'Furthest',
};
