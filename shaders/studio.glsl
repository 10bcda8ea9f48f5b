// The lights. A material defines the two functions declared here.

vec3 reflected(Surface s, vec3 l); // towards the eye from a lamp of unit strength, cosine included
vec3 ambientReflected(Surface s);  // the same from an even glow all round

uniform vec3 toKey, toFill, toRim;
uniform mat4 toShadowMap;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel; // m

const vec3 keyLight = vec3(3.05, 2.96, 2.82);
const vec3 fillLight = vec3(0.50, 0.53, 0.58);
const vec3 rimLight = vec3(1.15, 1.15, 1.20);
const vec3 ceilingGlow = vec3(0.36, 0.37, 0.39);
const vec3 floorGlow = vec3(0.22, 0.21, 0.20);

// keyShare is how much of the key light gets through. Its samples lie on a disc just above the surface
// and parallel to it, so that no slope can make the surface shade itself.
float keyShare(vec3 point, vec3 n) {
    const float penumbra = 0.014; // m
    const float goldenAngle = 2.39996323;
    vec3 across = normalize(cross(n, toKey) + 1e-5); // they may be parallel
    vec3 middle = (toShadowMap * vec4(point + n * (0.002 + 1.5 * shadowTexel), 1.0)).xyz;
    mat2x3 disc = mat3(toShadowMap) * mat2x3(across, cross(n, across)) * penumbra;
    float share = 0.0;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        float turn = goldenAngle * float(i), radius = sqrt((float(i) + 0.5) / float(SHADOW_TAPS));
        share += textureLod(shadowMap, middle + disc * (radius * vec2(cos(turn), sin(turn))), 0.0);
    }
    return share / float(SHADOW_TAPS);
}

// light is what reaches the eye from a surface that gets this share of the key.
vec3 light(Surface s, float key) {
    // Only the key has a shadow map. The other lamps reach a place about as well as the ambient light does.
    float reached = s.openness * s.openness;
    vec3 glow = mix(floorGlow, ceilingGlow, 0.5 + 0.5 * s.n.y) * mix(0.22, 1.0, s.openness); // some light always bounces in
    return keyLight * key * reflected(s, toKey)
        + fillLight * reached * reflected(s, toFill)
        + rimLight * reached * reflected(s, toRim)
        + glow * ambientReflected(s);
}

vec3 shade(Surface s) { return film(light(s, keyShare(s.point, s.n))); }
