// The cloth's colour from place to place: with MAPPED that of its yarns, and with PRINTED a picture over those.

struct Dye {
    vec3 colour, sheen;
    float cover;
    float ink;   // the share that is printed
    vec4 relief; // as texture.Maps has it, from -1 to 1
};

uniform vec3 ground, groundSheen; // the cloth's own, from afar
uniform float groundCover;

#ifdef MAPPED
uniform sampler2D colourMap, reliefMap;
uniform vec2 tileSize; // m

// inTile reads the maps the right way round, whichever way up the piece was cut and whichever side is seen.
vec2 inTile(vec2 flatPoint) {
    vec2 across = dFdx(flatPoint), up = dFdy(flatPoint);
    return vec2(across.x * up.y < across.y * up.x ? -1.0 : 1.0, -1.0) * flatPoint / tileSize;
}
#endif

#ifdef PRINTED
uniform sampler2D picture; // sRGB, premultiplied by its alpha
uniform vec2 pictureSize;  // m
uniform float sheenStrength;
uniform float soaked; // the share of the ink that shows on this side
uniform float placed; // 1 if it lies over other cloth, and is clear where it has no ink; else 0

vec2 inPicture(vec2 flatPoint) { return 0.5 + vec2(1.0, -1.0) * flatPoint / pictureSize; }
#endif

Dye dyeAt(vec2 flatPoint) {
    Dye dye = Dye(ground, groundSheen, groundCover, 0.0, vec4(0.0));
#ifdef MAPPED
    vec2 at = inTile(flatPoint);
    vec4 yarn = texture(colourMap, at);
    dye.sheen = min(groundSheen * sqrt((yarn.rgb + 1e-3) / (ground + 1e-3)), 1.0);
    dye.colour = yarn.rgb, dye.cover = yarn.a;
#ifdef RELIEF
    dye.relief = 2.0 * texture(reliefMap, at) - 256.0 / 255.0;
#endif
#endif
#ifdef PRINTED
    vec4 texel = texture(picture, inPicture(flatPoint));
    vec3 ink = texel.rgb / max(texel.a, 1e-3);
    ink *= ink * (ink * 0.305 + 0.682) + 0.013; // a cubic that is near enough to sRGB's curve
#ifndef STITCHED
    ink = min(ink * (1.0 + 0.5 * dye.relief.a), 1.0); // it lies on the yarns, and less light reaches between them
#endif
    float share = mix(soaked * texel.a, 1.0, placed);
    dye.colour = mix(dye.colour, ink, share), dye.sheen = mix(dye.sheen, min(sheenStrength * sqrt(ink), 1.0), share);
    dye.ink = texel.a;
#endif
    return dye;
}

// coverOf is how much the cloth hides of what is behind it. Seen aslant, its yarns close up over the holes.
float coverOf(Dye dye, float NoV) {
    float cover = 1.0;
#ifdef SHEER
    cover = 1.0 - pow(1.0 - min(dye.cover, 0.999), 1.0 / max(NoV, 0.08));
#endif
#ifdef STITCHED
    cover = mix(cover, 1.0, dye.ink);
#endif
#ifdef PRINTED
    cover *= mix(1.0, dye.ink, placed);
#endif
    return cover;
}
