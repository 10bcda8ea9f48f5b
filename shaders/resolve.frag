// Averages the figure's samples, to be laid over the backdrop. Its colour is premultiplied by its coverage.
// With CREASES it also darkens what the depth buffer shows to be in a hollow, as skin is just beside a hem.

uniform sampler2DMS layer;
uniform vec2 origin; // of the viewport, in pixels

out vec4 pixel;

#ifdef CREASES
uniform sampler2DMS depths;
uniform vec2 range;    // the nearest and the farthest depth, m
uniform float perSlope; // pixels that a metre covers from a metre away

float depthAt(ivec2 at, int nth) {
    float stored = texelFetch(depths, clamp(at, ivec2(0), textureSize(depths) - 1), nth).r;
    return stored < 1.0 ? range.x * range.y / mix(range.y, range.x, stored) : 1e3;
}

// occlusion looks at pairs of places on opposite sides. On a flat surface, at any slant, they are as deep on average as the middle.
float occlusion(ivec2 at, int pairs) {
    const float reach = 0.016, apart = 0.05; // m; what stands further off than that casts no crease
    const float facets = 0.0002;             // m; nor does the dent between two flat triangles, or one of under a pixel
    const float goldenAngle = 2.39996323;
    float own[SAMPLES], depth = 0.0, behind = 0.0;
    int deepest = 0; // the pairs are of the same sample, or a slope would seem a hollow
    for (int i = 0; i < SAMPLES; i++) {
        own[i] = depthAt(at, i);
        deepest = own[i] > depth ? i : deepest;
        depth = max(depth, own[i]);
    }
    for (int i = 0; i < SAMPLES; i++) { // at an outline, only the share of the pixel that is behind it is in the hollow
        behind += (1.0 - smoothstep(2.0, 5.0, (depth - own[i]) * perSlope / depth)) / float(SAMPLES);
    }
    float radius = min(reach * perSlope / depth, float(CREASE_PIXELS)), sum = 0.0;
    for (int i = 0; i < pairs; i++) {
        float share = (float(i) + 1.0) / float(CREASES), far = max(radius * share * sqrt(share), 1.0), turn = goldenAngle * float(i);
        ivec2 aside = ivec2(round(far * vec2(cos(turn), sin(turn))));
        vec2 nearer = depth - vec2(depthAt(at + aside, deepest), depthAt(at - aside, deepest));
        float rise = (0.5 * (nearer.x + nearer.y - 1.3 * depth / perSlope) - facets) / (far * depth / perSlope);
        sum += smoothstep(0.02, 0.4, rise) * (1.0 - smoothstep(0.3 * apart, apart, max(nearer.x, nearer.y)));
    }
    return behind * sum / float(CREASES);
}
#endif

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy - origin);
    pixel = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        pixel += texelFetch(layer, at, i) / float(SAMPLES);
    }
#ifdef CREASES
    pixel.rgb *= 1.0 - 0.5 * occlusion(at, pixel.a > 0.0 ? CREASES : 0); // a software driver passes over an empty loop, but not over a branch
#endif
}
