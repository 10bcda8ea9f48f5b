// The film that records the light.

// toneMap rolls highlights off towards white and leaves the rest alone, so that a fabric keeps its colour.
vec3 toneMap(vec3 colour) {
    const float knee = 0.7;
    float peak = max(max(colour.r, colour.g), max(colour.b, knee));
    float over = (peak - knee) / (1.0 - knee);
    float rolled = knee + (1.0 - knee) * over / (1.0 + over);
    return mix(vec3(rolled), colour * rolled / peak, 1.0 / (1.0 + 0.2 * (peak - rolled)));
}

vec3 toSRGB(vec3 colour) {
    return mix(12.92 * colour, 1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, colour));
}

vec3 film(vec3 light) { return toSRGB(toneMap(light)); }
