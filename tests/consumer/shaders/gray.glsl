import sprite;
#pragma stage fragment
float paint() override { return SHADE; }
