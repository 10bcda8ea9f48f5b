// The share of an even light that each lobe sends to the eye, by n·v across and roughness up. It is summed from the very terms
// that the lamps use, so that what lies under a lobe can be given just what is left.
// Red and green are GGX's, as a factor of f0 and a constant (Karis 2013). Blue is the sheen's.

in vec2 screen;
out vec4 pixel;

void main() {
    const int samples = 256;
    float NoV = 0.5 + 0.5 * screen.x, alpha = alphaOf(0.5 + 0.5 * screen.y);
    vec3 v = vec3(sqrt(1.0 - NoV * NoV), 0.0, NoV), sum = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        float share = (float(i) + 0.5) / float(samples), turn = 2.39996323 * float(i);
        vec2 aside = vec2(cos(turn), sin(turn));

        vec3 h = normalize(vec3(alpha * sqrt(share / (1.0 - share)) * aside, 1.0)), l = reflect(-v, h); // as often as GGX has it
        float VoH = sat(dot(v, h)), grazing = fresnel(vec3(0.0), VoH).r;
        l.z = max(l.z, 0.0);
        sum.rg += vec2(1.0 - grazing, grazing) * 4.0 * ggxVisibility(vec2(alpha), l, v) * l.z * VoH / h.z;

        l = vec3(sqrt(1.0 - share * share) * aside, share); // evenly
        sum.b += 2.0 * pi * charlieDistribution(alpha, normalize(l + v).z) * sheenVisibility(l.z, NoV) * l.z;
    }
    pixel = vec4(sum / float(samples), 1.0);
}
