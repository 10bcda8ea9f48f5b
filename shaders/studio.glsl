// The light from all round, as three lamps and the glow that is left. A material defines the two functions declared here.

// Each is given the albedos of its lobes, as albedo.frag has them.
vec3 reflected(Surface s, vec3 albedos, vec3 l, float radius); // towards the eye from a lamp of unit strength, cosine included
vec3 glowReflected(Surface s, vec3 albedos);

uniform float roughness;
uniform sampler2D albedoTable;

uniform vec3 toKey, toFill, toRim, keyLight, fillLight, rimLight;
uniform vec3 lampRadii; // radians
uniform mat3 toStudio;
uniform vec3 glow[9];
uniform samplerCube surroundings;
uniform float exposure;

uniform mat4 toShadowMap;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel; // m

// mattGlow is the radiance of a white, matt surface.
vec3 mattGlow(vec3 normal) {
    vec3 n = toStudio * normal;
    return max(glow[0] + glow[1] * n.x + glow[2] * n.y + glow[3] * n.z + glow[4] * (n.x * n.y) + glow[5] * (n.y * n.z) + glow[6] * (n.z * n.x)
        + glow[7] * (n.x * n.x - n.y * n.y) + glow[8] * (3.0 * n.z * n.z - 1.0), 0.0);
}

// mirroredGlow is what a surface of some roughness mirrors in one direction.
vec3 mirroredGlow(vec3 way, float alpha) { return textureLod(surroundings, toStudio * way, log2(alpha / SHARPEST_ALPHA)).rgb; }

// widened is the alpha that draws a lamp's highlight as large as the lamp.
float widened(float alpha, float radius) { return alpha + 0.4 * radius; }

// keyShare is how much of the key light gets through. Its samples lie on a disc just above the surface
// and parallel to it, so that no slope can make the surface shade itself.
float keyShare(Surface s) {
    const float goldenAngle = 2.39996323;
    float penumbra = 0.005 + 0.028 * lampRadii.x; // m
    vec3 n = s.form, across = normalize(cross(n, toKey) + 1e-5); // they may be parallel
    vec3 middle = (toShadowMap * vec4(s.point + n * (0.002 + 1.5 * shadowTexel), 1.0)).xyz;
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
    vec3 albedos = textureLod(albedoTable, vec2(s.NoV, roughness), 0.0).rgb;
    // Only the key has a shadow map. The other lamps reach a place about as well as the glow does.
    float reached = s.openness * s.openness;
    return exposure * (keyLight * key * reflected(s, albedos, toKey, lampRadii.x)
        + fillLight * reached * reflected(s, albedos, toFill, lampRadii.y)
        + rimLight * reached * reflected(s, albedos, toRim, lampRadii.z)
        + mix(0.22, 1.0, s.openness) * glowReflected(s, albedos)); // some light always bounces in
}

vec3 shade(Surface s) { return film(light(s, keyShare(s))); }
