// What sewing leaves along an edge, laid over the cloth: the groove of a seam, rows of stitches, and the ridges between them.
// Here flatPoint is how far along the edge a place is, and how far in from it.

uniform float groove;      // how wide a seam's is, m; 0 at a hem
uniform vec2 rows;         // how far in the stitches are, m; below 0 for none
uniform float doubled;     // how far in the cloth is turned under, m
uniform vec3 thread;
uniform float threadWidth; // m
uniform float fading;      // how much the ridges have worn pale
uniform float clear;       // the share of the cloth that is holes

out vec4 pixel;

// band is the share of a pixel that lies within a reach of some distance from the edge.
float band(float middle, float reach) {
    float at = vertex.flatPoint.y, blur = max(0.6 * fwidth(at), 0.3 * reach) + 1e-7;
    return sat((min(at + blur, middle + reach) - max(at - blur, middle - reach)) / (2.0 * blur));
}

// dip returns the depth and the slope of a hollow, which widens and flattens as it gets finer than a pixel.
vec2 dip(float middle, float reach) {
    float seen = max(reach, fwidth(vertex.flatPoint.y)), off = (vertex.flatPoint.y - middle) / seen;
    return vec2(1.0, off) * exp(-off * off) * reach / seen;
}

// wave goes from -1 to 1 along the edge, and dies away as it gets finer than a pixel.
float wave(float period) { return sin(2.0 * pi * vertex.flatPoint.x / period) * sat(1.5 - 3.0 * fwidth(vertex.flatPoint.x) / period); }

void main() {
    const float stitchLength = 0.0032, puckerLength = 0.011; // m
    Surface s = side(gl_FrontFacing, vertex.point, vertex.normal, vertex.openness, vertex.grain, vertex.pressure);
    float inwards = vertex.flatPoint.y;
    vec3 across = normalize(dFdx(vertex.point) * dFdx(inwards) + dFdy(vertex.point) * dFdy(inwards) + 1e-12);

    float pucker = 0.6 * wave(puckerLength) + 0.4 * wave(0.63 * puckerLength), within = band(0.0, doubled);
    vec2 hollows = 0.8 * dip(0.0, 3.0 * groove + 1e-6) + (0.55 + 0.15 * pucker) * (dip(rows.x, 0.001) + dip(rows.y, 0.001));
    float ridge = within * (1.0 - sat(2.0 * hollows.x));
    float lighter = -0.5 * hollows.y * dot(across, toKey) - 0.17 * hollows.x + ridge * (0.03 * pucker + fading * (0.5 + 0.4 * pucker));
    float dark = sat(max(-lighter, 0.0) + 0.3 * band(0.0, groove));

    float needle = smoothstep(0.7, 1.0, wave(stitchLength));
    float stitch = (band(rows.x, 0.5 * threadWidth) + band(rows.y, 0.5 * threadWidth)) * (1.0 - needle);

    plainCloth();
    float key = keyShare(s);
    vec3 cloth = film(light(s, key));
    colour = thread, sheen = thread;
    vec4 over = vec4(cloth * max(lighter, 0.0), 0.0) * (1.0 - clear);
    over += mix(vec4(0.0, 0.0, 0.0, dark), 0.75 * within * vec4(0.92 * cloth, 1.0), sat(1.5 * clear)); // two layers hide more than one
    pixel = mix(over, vec4(film(light(s, key)), 1.0), stitch);
}
