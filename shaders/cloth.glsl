// Cloth: wrapped diffuse light and the sheen of fibres. With SATIN, also the highlight of long, smooth threads.

#define TWO_SIDED

#ifdef PRINTED
vec3 colour, sheen; // the print's, from place to place
#else
uniform vec3 colour, sheen;
#endif
uniform float roughness, gloss;

float alpha() {
    float r = max(roughness, 0.045); // any smoother, and a highlight is finer than a pixel
    return r * r;
}

// inside is the wrong side's dullness.
float inside(Surface s) { return s.face ? 1.0 : 0.72; }

vec3 fibreSheen(Surface s, vec3 h, float NoL) {
    return sheen * charlieDistribution(alpha(), sat(dot(s.n, h))) * sheenVisibility(NoL, s.NoV);
}

#ifdef SATIN
// A satin weave shows its long threads on one side.
float satin(Surface s) { return s.face ? gloss : 0.3 * gloss; }

vec3 threadHighlight(Surface s, vec3 l, vec3 h) {
    // Threads are smooth along the grain and round across it, which draws the highlight out.
    const float anisotropy = -0.45;
    const float lampWidth = 0.17; // a soft box leaves no pinpoint highlight
    vec2 alphas = (alpha() + lampWidth) * vec2(1.0 + anisotropy, 1.0 - anisotropy);
    vec3 b = normalize(cross(s.n, s.grain) + 1e-6); // a crushed triangle has no grain
    mat3 frame = mat3(cross(b, s.n), b, s.n);
    vec3 localL = vec3((l * frame).xy, sat(dot(s.n, l))), localV = vec3((s.v * frame).xy, s.NoV);
    vec3 f0 = mix(0.4 * sheen, colour, 0.65); // some light passes through a thread, and takes its dye, before it glances off
    return ggxDistribution(alphas, h * frame) * ggxVisibility(alphas, localL, localV) * fresnel(f0, sat(dot(l, h)));
}
#endif

vec3 reflected(Surface s, vec3 l) {
    float nl = dot(s.n, l), NoL = sat(nl);
    vec3 h = normalize(l + s.v);
    vec3 diffuse = colour * wrapDiffuse(nl, 0.25);
    vec3 shine = fibreSheen(s, h, NoL);
#ifdef SATIN
    diffuse *= 1.0 - 0.55 * satin(s);
    shine = mix(shine, threadHighlight(s, l, h), satin(s));
#endif
    return inside(s) * (diffuse + shine * NoL);
}

vec3 ambientReflected(Surface s) {
    float grazing = 1.0 - s.NoV; // where the sheen gathers
    vec3 matt = colour + 0.45 * sheen * grazing * grazing * grazing;
#ifdef SATIN
    // Hanging folds mirror what is at eye level, where no lamp is: here, a white screen under the key.
    vec3 toScreen = normalize(toKey * vec3(1.0, 0.0, 1.0));
    vec3 screen = 5.0 * threadHighlight(s, toScreen, normalize(toScreen + s.v)) * sat(dot(s.n, toScreen));
    return inside(s) * mix(matt, 0.55 * matt + screen, satin(s));
#else
    return inside(s) * matt;
#endif
}
