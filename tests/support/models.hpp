#pragma once

#include <string>

namespace seamless {

// A glTF file with these nodes, of which `roots` are the scene. Its one mesh, "plane", is a
// triangle with corners (-4, 0, 4), (4, 0, 4) and (0, 0, -4). `more` ends in a comma.
inline std::string gltf_of(const std::string& roots, const std::string& nodes,
                           const std::string& more = "") {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [)" + roots +
           R"(]}], "nodes": [)" + nodes + "]," + more + R"(
    "meshes": [{"name": "plane", "primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri":
    "data:application/octet-stream;base64,AACAwAAAAAAAAIBAAACAQAAAAAAAAIBAAAAAAAAAAAAAAIDA"}]})";
}

}  // namespace seamless
