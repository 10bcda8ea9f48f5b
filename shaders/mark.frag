// A diagram's flat colour. A dot is shaded a little, as a bead.

flat in vec4 tint;
flat in float radius;

out vec4 pixel;

void main() {
    pixel = tint;
#ifdef DOT
    vec2 off = (gl_PointCoord - 0.5) * (2.0 * radius + 1.0); // pixels
    float cover = clamp(radius + 0.5 - length(off), 0.0, 1.0);
    if (cover < 0.1) {
        discard;
    }
    float shine = 1.0 - smoothstep(0.0, 0.9, length(off / radius + 0.35));
    pixel.rgb = mix(0.9 * tint.rgb, vec3(tint.a), 0.45 * shine);
    pixel *= cover;
#endif
}
