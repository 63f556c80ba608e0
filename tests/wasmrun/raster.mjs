// Finds how a point, a line or a triangle covers each pixel. It favours brevity: targets are tiny.

const [POINTS, LINES, TRIANGLES, TRIANGLE_STRIP] = [0, 1, 3, 4];

/** The vertices of each primitive, the provoking one first. */
export function primitivesOf(topology, count) {
  if (topology === TRIANGLE_STRIP) {
    return Array.from({ length: count - 2 }, (_, i) => [i, i + 1 + (i & 1), i + 2 - (i & 1)]);
  }
  const size = { [POINTS]: 1, [LINES]: 2, [TRIANGLES]: 3 }[topology];
  if (!size) throw new Error(`the runner lacks topology ${topology}`);
  return Array.from({ length: count / size }, (_, i) => Array.from({ length: size }, (_, j) => size * i + j));
}

// Each shape gives `at`, from a pixel's centre to its weights in screen space and whether it is inside.

function point([{ x, y, size }]) {
  const at = (px, py) => {
    const pointCoord = [0.5 + (px - x) / size, 0.5 + (py - y) / size];
    return { linear: [1], pointCoord, isInside: pointCoord.every((value) => value >= 0 && value < 1) };
  };
  return { at, isFront: true };
}

function line([a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy);
  const at = (px, py) => {
    const along = ((px - a.x) * dx + (py - a.y) * dy) / length ** 2;
    const across = ((px - a.x) * dy - (py - a.y) * dx) / length;
    return { linear: [1 - along, along], isInside: along >= 0 && along < 1 && Math.abs(across) <= 0.5 };
  };
  return { at, isFront: true };
}

function triangle(corners, isClockwise = false) {
  const edges = corners.map((_, i) => {
    const [from, to] = [corners[(i + 1) % 3], corners[(i + 2) % 3]];
    return { from, a: from.y - to.y, b: to.x - from.x };
  });
  const distance = ({ from, a, b }, x, y) => a * (x - from.x) + b * (y - from.y);
  const area = distance(edges[0], corners[0].x, corners[0].y);
  const ownsEdge = edges.map(({ a, b }) => (a || b) * area > 0); // The top-left rule.
  const at = (px, py) => {
    const linear = edges.map((edge) => distance(edge, px, py) / area);
    return { linear, isInside: linear.every((weight, i) => weight > 0 || (weight === 0 && ownsEdge[i])) };
  };
  return { at, isFront: area > 0 === isClockwise };
}

/** `fragments` has every pixel of the area, row after row. Corners must lie before the eye. */
export function rasterize({ gl_Position, gl_PointSize }, corners, area, { viewport, isClockwise }) {
  const [left, top, width, height] = viewport;
  const projected = corners.map((corner) => {
    const [x, y, z, w] = gl_Position?.subarray(4 * corner, 4 * corner + 4) ?? [];
    const size = gl_PointSize?.[corner] ?? 1;
    return {
      x: left + ((x / w + 1) * width) / 2,
      y: top + ((y / w + 1) * height) / 2,
      z: z / w,
      w: 1 / w,
      size,
    };
  });
  const { at, isFront } = [point, line, triangle][corners.length - 1](projected, isClockwise);
  const fragments = Array.from({ length: area.width * area.height }, (_, pixel) => {
    const [x, y] = [pixel % area.width, Math.floor(pixel / area.width)];
    const { linear, pointCoord, isInside } = at(x + 0.5, y + 0.5);
    const mix = (key) =>
      projected.reduce(
        (sum, each, i) => sum + linear[i] * (each[key] - projected[0][key]),
        projected[0][key],
      );
    const [z, w] = [mix("z"), mix("w")];
    const weights = linear.map((weight, i) => (weight * projected[i].w) / w);
    const isInView =
      z >= 0 && z <= 1 && [(x + 0.5 - left) / width, (y + 0.5 - top) / height].every((t) => t >= 0 && t <= 1);
    return { x, y, z, w, linear, weights, pointCoord, isInside: isInside && isInView };
  });
  return { fragments, isFront };
}
