// Cloth: wrapped diffuse light under the sheen of fibres. With SATIN, also the highlight of long, smooth threads,
// and with HIDE that of a polished grain. Each layer passes on only what it does not reflect, so none can add light.

uniform vec3 clothColour, clothSheen;
uniform float clothGloss;
uniform float nap;   // 1 for a pile that stands upright, and 0 for none
uniform float shown; // less than 1 on the wrong side, which is duller

// These vary from place to place where there is a map or a print.
vec3 colour, sheen;
float gloss, alpha;

void plainCloth() { colour = clothColour, sheen = clothSheen, gloss = clothGloss, alpha = alphaOf(roughness); }

#ifdef SHEER
const float through = 0.2; // the share of the light that comes out on the other side
#else
const float through = 0.0;
#endif

// napped is the colour of a pile. Square on, the eye looks down between the tufts into the dark, and aslant it sees their pale sides.
vec3 napped(Surface s) {
    float aslant = 1.0 - s.NoV;
    return mix(colour, mix(0.45 * colour, sheen, 0.8 * aslant * aslant), nap);
}

// Neubelt's visibility would reflect more than everything at the very outline.
vec3 underFibres(vec3 below, vec3 albedos, vec3 fibres) { return below * (1.0 - sat(albedos.b)) + sheen * fibres / max(albedos.b, 1.0); }

#ifdef SATIN
const float threadShare = 0.66; // of the light, that glances off a thread and does not scatter within it
const vec2 drawnOut = vec2(1.45, 0.55); // threads are round across the grain and smooth along it

// Some light passes through a thread, and takes its dye, before it glances off.
vec3 threadTint() { return min(colour + 0.3 * sheen, 1.0); }
#endif

#ifdef HIDE
const float polish = 0.055; // its reflectance square on
#endif

vec3 reflected(Surface s, vec3 albedos, vec3 l, float radius) {
    float nl = dot(s.n, l), NoL = sat(nl);
    vec3 h = normalize(l + s.v);
    float NoH = sat(dot(s.n, h)), LoH = sat(dot(l, h));
    vec3 diffuse = napped(s) * mix(wrapDiffuse(nl, 0.25), wrapDiffuse(-nl, 0.25), through);
#ifdef HIDE
    return shown * (diffuse * (1.0 - polish * albedos.r - albedos.g) + ggx(widened(alpha, 0.6 * radius), NoL, s.NoV, NoH) * fresnel(vec3(polish), LoH) * NoL);
#else
    vec3 matt = underFibres(diffuse, albedos, vec3(charlieDistribution(alphaOf(roughness), NoH) * sheenVisibility(NoL, s.NoV) * NoL));
#ifdef SATIN
    mat3 frame = clothFrame(s);
    vec2 alphas = widened(alpha, radius) * drawnOut;
    vec3 highlight = ggxDistribution(alphas, h * frame) * ggxVisibility(alphas, vec3((l * frame).xy, NoL), vec3((s.v * frame).xy, s.NoV))
        * fresnel(threadTint(), LoH) * NoL;
    matt = mix(matt, mix(diffuse, highlight, threadShare), gloss);
#endif
    return shown * matt;
#endif
}

vec3 glowReflected(Surface s, vec3 albedos) {
    vec3 even = mattGlow(s.n), diffuse = napped(s) * even;
#ifdef HIDE
    float mirror = polish * albedos.r + albedos.g;
    return shown * mix(diffuse, mirroredGlow(reflect(-s.v, s.n), alpha), mirror);
#else
    vec3 matt = underFibres(diffuse, albedos, albedos.b * even);
#ifdef SATIN
    vec3 aside = 0.8 * alpha * drawnOut.x * clothFrame(s)[0];
    vec3 mirrored = mirroredGlow(reflect(-s.v, normalize(s.n + aside)), alpha) + mirroredGlow(reflect(-s.v, normalize(s.n - aside)), alpha);
    matt = mix(matt, mix(diffuse, 0.5 * mirrored * (threadTint() * albedos.r + albedos.g), threadShare), gloss);
#endif
    return shown * matt;
#endif
}
