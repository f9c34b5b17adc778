import { cycle, faceOn, fullTurn, pointOnOrbit, spread, type OrbitPlane } from "../geometry";
import { blend } from "../palette";
import { arc, circle, orbit, polyline } from "../paths";
import { planetShapes } from "../planet";
import { filled, stroked } from "../shape";
import { voice } from "../voice";
import type { CoverStyle, Motif } from "./motif";

export function planetMotif({ seed, random, ground, line, onDark }: CoverStyle): Motif {
  const plane = { centre: { x: random(150, 190), y: 92 }, flattening: 0.26, tilt: random(-0.36, -0.16) };
  const shapes = planetShapes({
    plane,
    radius: 58,
    lines: 44,
    onDark,
    ring: { seed, radius: 102, bars: 45, barWidth: 1.4, reach: 17 },
    orbits: [126, 150, 178],
    colours: { ground, globe: line, ring: line, orbit: blend(line, ground, 0.35) },
  });
  return { shapes, starAt: pointOnOrbit(plane, 126, 5.5) };
}

export function orbitsMotif({ random, ground, line }: CoverStyle): Motif {
  const centre = { x: random(110, 220), y: 92 };
  const plane: OrbitPlane = { centre, flattening: 0.46, tilt: random(-0.5, -0.2) };
  const radii = spread(34, 202, 9);
  const starOrbit = { radius: 118, angle: 5.4 };
  const moons = radii
    .slice(0, 7)
    .filter((radius) => radius !== starOrbit.radius)
    .map((radius) => ({ radius, angle: random(0, fullTurn) }));
  const trails = [...moons, starOrbit].map(({ radius, angle }) => arc(plane, radius, angle - 0.9, angle));
  return {
    shapes: [
      ...radii.map((radius, index) => stroked(orbit(plane, radius), line, 0.9, 0.5 - index * 0.03)),
      stroked(trails.join(""), line, 1.8),
      ...moons.map(({ radius, angle }) => filled(circle(pointOnOrbit(plane, radius, angle), 3), line)),
      filled(circle(centre, 17), ground),
      filled(circle(centre, 14), line),
    ],
    starAt: pointOnOrbit(plane, starOrbit.radius, starOrbit.angle),
  };
}

export function radialBarsMotif({ seed, random, line }: CoverStyle): Motif {
  const plane = faceOn({ x: random(130, 200), y: 90 });
  const loudness = voice(seed, Math.floor(random(3, 6)));
  const rays = cycle(84).map((turn) =>
    polyline([36, 39 + 46 * loudness(turn)].map((radius) => pointOnOrbit(plane, radius, turn * fullTurn))),
  );
  const ripples = [26, 92, 124, 160].map((radius, index) =>
    stroked(orbit(plane, radius), line, 0.9, 0.55 - index * 0.11),
  );
  return { shapes: [stroked(rays.join(""), line, 1.6), ...ripples], starAt: pointOnOrbit(plane, 92, -0.55) };
}
