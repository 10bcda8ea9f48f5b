// Shades each pixel.

out vec4 pixel;

#ifdef STITCHED
uniform sampler2D stitchRelief, threads;

// embroider raises the stitches, which shine across their own threads and not across the cloth's.
void embroider(inout Surface s, float share) {
    vec2 at = inPicture(vertex.flatPoint);
    vec3 tilt = 2.0 * texture(stitchRelief, at).rgb - 1.0;
    vec2 across = 2.0 * texture(threads, at).rg - 1.0;
    mat3 frame = clothFrame(s);
    s.grain = mix(frame[1], frame * vec3(-across.y, across.x, 0.0), share);
    setNormal(s, normalize(mix(s.n, frame * tilt, share)));
    gloss = mix(gloss, THREAD_GLOSS, share), alpha = mix(alpha, alphaOf(THREAD_ROUGHNESS), share);
}
#endif

void main() {
    Surface s = side(gl_FrontFacing, vertex.point, vertex.normal, vertex.openness, vertex.grain, vertex.pressure);
    float cover = 1.0;
#ifdef CLOTH
    plainCloth();
    Dye dye = dyeAt(vertex.flatPoint);
    colour = dye.colour, sheen = dye.sheen, cover = coverOf(dye, s.NoV);
#ifdef STITCHED
    float stitched = max(placed, soaked * dye.ink);
    dye.relief *= 1.0 - stitched;
    embroider(s, stitched);
#endif
#ifdef RELIEF
    setNormal(s, normalize(clothFrame(s) * vec3(dye.relief.xy, 1.0)));
    alpha = alphaOf(sqrt(alpha) + 0.5 * dye.relief.z);
#endif
#endif
    pixel = cover * vec4(shade(s), 1.0);
}
