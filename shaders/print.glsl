// A picture on the cloth's face. With STITCHED, the relief of embroidery.

#ifdef PRINTED
uniform sampler2D picture; // sRGB, premultiplied by its alpha
uniform vec2 pictureSize;  // m
uniform vec3 ground, groundSheen; // the cloth's own
uniform float sheenStrength;
uniform float placed; // 1 if it lies over other cloth, and is clear where it has no ink; else 0

struct Dye {
    vec3 colour, sheen;
    float cover;
};

vec2 inPicture(vec2 flatPoint) { return 0.5 + vec2(1.0, -1.0) * flatPoint / pictureSize; }

Dye dyeAt(vec2 flatPoint, bool face) {
    const float soaked = 0.6; // the share of the ink that shows on the wrong side
    vec4 texel = texture(picture, inPicture(flatPoint));
    vec3 ink = texel.rgb / max(texel.a, 1e-3);
    vec3 linear = ink * (ink * (ink * 0.305 + 0.682) + 0.013); // a cubic that is near enough to sRGB's curve
    float share = mix(face ? texel.a : soaked * texel.a, 1.0, placed);
    return Dye(mix(ground, linear, share), mix(groundSheen, min(sheenStrength * sqrt(linear), 1.0), share), mix(1.0, texel.a, placed));
}
#endif

#ifdef STITCHED
uniform sampler2D relief;

vec3 raised(vec3 normal, vec3 grain, vec2 flatPoint) {
    vec3 n = normalize(normal), right = normalize(cross(grain, n) + 1e-6);
    vec3 tilt = 2.0 * texture(relief, inPicture(flatPoint)).rgb - 1.0;
    tilt.xy *= max(placed, texture(picture, inPicture(flatPoint)).a);
    return mat3(right, cross(n, right), n) * tilt;
}
#endif
