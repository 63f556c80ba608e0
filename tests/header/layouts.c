/* Each value is stored by name, and looked for where the layout rules put it. */
#include "layouts.h"

#include "check.h"

int main(void)
{
    static layouts_Scene scene;
    CHECK_STORE(scene, direction[2], 24);
    CHECK_STORE(scene, turn[2][1], 68);
    CHECK_STORE(scene, tall[3][1], 132);
    CHECK_STORE(scene, weights[1][2][0], 224);
    CHECK_STORE(scene, lights[1].cone[1], 292);
    CHECK(offsetof(layouts_Scene, late) == 320 && sizeof scene == 328);

    static layouts_Tight tight;
    CHECK_STORE(tight, odds[0].narrow, 16);
    CHECK_STORE(tight, odds_last.narrow, 32);
    CHECK_STORE(tight, after, 36);
    CHECK(LAYOUTS_TIGHT_POINTS_OFFSET == 40 && sizeof(layouts_Tight_points_element) == 12);
    CHECK(LAYOUTS_OPEN_ALL_OFFSET == 0 && sizeof(layouts_Open_all_element) == 32);
    CHECK(offsetof(layouts_Push, later) == 16 && sizeof(layouts_Push) == 20);

    CHECK(LAYOUTS_SCENE_SET == 1 && LAYOUTS_SCENE_BINDING == 2 && LAYOUTS_MAPS_COUNT == 4);
    CHECK(LAYOUTS_ROUNDS_ID == 4 && LAYOUTS_COMP_WORKGROUP_SIZE_Y == 2);
    return WRITE(layouts_comp_spirv, 0);
}
