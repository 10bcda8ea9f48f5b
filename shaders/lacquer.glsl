// A hard, painted finish: the mannequin, pins and buttons. With METAL, that of buckles and zips.

uniform vec3 colour;
uniform float roughness;

vec3 reflected(Surface s, vec3 l) {
    float nl = dot(s.n, l), NoL = sat(nl);
    vec3 h = normalize(l + s.v);
    float NoH = sat(dot(s.n, h)), LoH = sat(dot(l, h));
    float alpha2 = pow(roughness, 4.0), d = 1.0 + NoH * NoH * (alpha2 - 1.0);
    float highlight = alpha2 / (pi * d * d) * 0.25 / max(LoH * LoH, 0.1); // GGX, with Kelemen's visibility
#ifdef METAL
    return 0.35 * colour * wrapDiffuse(nl, 0.2) + highlight * fresnel(colour, LoH) * NoL;
#else
    return colour * wrapDiffuse(nl, 0.2) + highlight * fresnel(vec3(0.04), LoH) * NoL;
#endif
}

vec3 ambientReflected(Surface s) {
#ifdef METAL
    return fresnel(colour, s.NoV) * mix(0.5, 2.4, smoothstep(-0.4, 0.2, reflect(-s.v, s.n).y)); // it mirrors a dim floor and bright walls
#else
    return colour + 0.3 * fresnel(vec3(0.04), s.NoV);
#endif
}
