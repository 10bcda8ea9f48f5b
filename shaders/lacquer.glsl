// A hard, painted finish: the mannequin, pins and buttons. With METAL, that of buckles and zips.

uniform vec3 colour;

#ifdef METAL
const float worn = 0.3; // the share of it that has dulled
#define f0 colour
#else
#define f0 vec3(0.04)
#endif

vec3 overPaint(vec3 paint, vec3 mirrored, vec3 albedos) {
#ifdef METAL
    return mix(mirrored, paint, worn);
#else
    return paint * (1.0 - f0 * albedos.r - albedos.g) + mirrored;
#endif
}

vec3 reflected(Surface s, vec3 albedos, vec3 l, float radius) {
    float nl = dot(s.n, l), NoL = sat(nl);
    vec3 h = normalize(l + s.v);
    float alpha = widened(alphaOf(roughness), 0.3 * radius), NoH = sat(dot(s.n, h)), d = 1.0 + NoH * NoH * (alpha * alpha - 1.0);
    float highlight = alpha * alpha / (pi * d * d) * 0.5 / mix(2.0 * NoL * s.NoV, NoL + s.NoV, alpha); // GGX, with Hammon's visibility
    return overPaint(colour * wrapDiffuse(nl, 0.2), highlight * fresnel(f0, sat(dot(l, h))) * NoL, albedos);
}

vec3 glowReflected(Surface s, vec3 albedos) {
    vec3 even = mattGlow(s.n), mirrored = even; // paint mirrors too little to show what
#ifdef METAL
    mirrored = mirroredGlow(reflect(-s.v, s.n), alphaOf(roughness));
#endif
    return overPaint(colour * even, mirrored * (f0 * albedos.r + albedos.g), albedos);
}
