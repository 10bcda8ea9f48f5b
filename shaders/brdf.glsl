// Reflectance, one term to a function. alpha is the roughness squared.

const float pi = 3.14159265;

float sat(float x) { return clamp(x, 0.0, 1.0); }

float alphaOf(float roughness) {
    float r = clamp(roughness, 0.045, 1.0); // any smoother, and a highlight is finer than a pixel
    return r * r;
}

// The sheen of fibres that stand up from a cloth (Estevez and Kulla 2017).
float charlieDistribution(float alpha, float NoH) {
    float sin2 = max(1.0 - NoH * NoH, 1.0 / 128.0); // the power's base must stay above zero
    return (2.0 + 1.0 / alpha) * pow(sin2, 0.5 / alpha) / (2.0 * pi);
}

// Neubelt and Pettineo 2013.
float sheenVisibility(float NoL, float NoV) {
    return 1.0 / (4.0 * (NoL + NoV - NoL * NoV));
}

// Anisotropic GGX (Burley 2012). h is in the frame of tangent, bitangent and normal.
float ggxDistribution(vec2 alpha, vec3 h) {
    vec3 stretched = vec3(h.xy / alpha, h.z);
    float d = dot(stretched, stretched);
    return 1.0 / (pi * alpha.x * alpha.y * d * d);
}

// Heitz 2014, in the same frame. It includes the microfacet denominator.
float ggxVisibility(vec2 alpha, vec3 l, vec3 v) {
    return 0.5 / (l.z * length(vec3(alpha * v.xy, v.z)) + v.z * length(vec3(alpha * l.xy, l.z)));
}

// The two together, for a surface with no grain.
float ggx(float alpha, float NoL, float NoV, float NoH) {
    vec3 sines = sqrt(max(1.0 - vec3(NoL, NoV, NoH) * vec3(NoL, NoV, NoH), 0.0));
    return ggxDistribution(vec2(alpha), vec3(sines.z, 0.0, NoH)) * ggxVisibility(vec2(alpha), vec3(sines.x, 0.0, NoL), vec3(sines.y, 0.0, NoV));
}

// Schlick 1994.
vec3 fresnel(vec3 f0, float LoH) {
    float f = 1.0 - LoH;
    return f0 + (1.0 - f0) * (f * f) * (f * f) * f;
}

// Diffuse light that reaches a little way round a form, as it does from a wide lamp or through fibres.
// It holds the cosine, and takes n·l unclamped.
float wrapDiffuse(float nl, float wrap) {
    return sat((nl + wrap) / ((1.0 + wrap) * (1.0 + wrap))) / pi;
}
