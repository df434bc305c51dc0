#include "seamless/models/load_model.hpp"

#include <assimp/cimport.h>  // the C functions work with any compiler's standard library
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <algorithm>
#include <filesystem>
#include <glm/gtc/type_ptr.hpp>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "seamless/models/load_named_pieces.hpp"
#include "seamless/stage/game_stage.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

// Counts the triangles that a model's faces will make, and throws InputError past the limits.
class TriangleCount {
public:
    explicit TriangleCount(std::string path) : path_(std::move(path)) {}
    std::size_t triangles() const { return triangles_; }

    void add_face(std::size_t corners) {
        // The time to cut a face into triangles grows with the square of its corners, or worse.
        if (corners > 1000) {
            throw InputError(
                path_, "has a face with more than 1,000 corners; expected fewer, or triangles");
        }
        triangles_ += std::max<std::size_t>(corners, 3) - 2;
        if (triangles_ > most_triangles)
            throw InputError(path_, "has too many triangles; expected at most 3,000,000");
    }

private:
    std::string path_;
    std::size_t triangles_ = 0;
};

// A face takes 8 bytes in the file, and fifty times as much once it is read. So count them first.
void count_obj_faces(const std::string& path) {
    const std::string text = read_text_file(path);
    TriangleCount count(path);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = trimmed(std::string_view(text).substr(start, end - start));
        start = end + 1;
        if (!line.starts_with('f')) continue;
        std::size_t corners = 0;
        for (std::size_t i = 1; i < line.size(); ++i)
            corners += line[i - 1] <= ' ' && line[i] > ' ';
        count.add_face(corners);
    }
}

// Throws InputError for what can be seen without building the model: a file that is missing, of
// another kind, or too large.
void check_model_file(const std::string& path) {
    const std::string extension = std::filesystem::path(path).extension().string();
    const auto is = [&](const char* kind) { return same_name(extension, kind); };
    if (!is(".obj") && !is(".gltf") && !is(".glb") && !is(".fbx")) {
        throw InputError(
            path, "is not a kind of model that can be read; expected .obj, .gltf, .glb or .fbx");
    }
    std::error_code error;
    const auto bytes = std::filesystem::file_size(path, error);
    if (error) throw InputError(path, "cannot be read: " + error.message());
    if (bytes > 200'000'000) throw InputError(path, "is too big; expected at most 200 MB");
    if (is(".obj")) count_obj_faces(path);
}

// One use of a mesh. A file may put the same mesh in many places.
struct PlacedMesh {
    unsigned index = 0;
    glm::dmat4 transform{1};
    const char* name = "";  // of the object that it is part of
};

std::vector<PlacedMesh> placed_meshes(const aiScene& scene) {
    std::vector<PlacedMesh> placed;
    std::vector<std::pair<const aiNode*, glm::dmat4>> waiting{{scene.mRootNode, glm::dmat4{1}}};
    while (!waiting.empty()) {
        const auto [node, above] = waiting.back();
        waiting.pop_back();
        const glm::dmat4 transform =
            above * glm::dmat4(transpose(glm::make_mat4(&node->mTransformation.a1)));
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            placed.push_back({index, transform, node->mName.C_Str()});
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            waiting.emplace_back(child, transform);
        }
    }
    return placed;
}

std::span<const aiFace> faces_in(const aiScene& scene, const PlacedMesh& placed) {
    const aiMesh& mesh = *scene.mMeshes[placed.index];
    return {mesh.mFaces, mesh.mNumFaces};
}

void add_corners(std::vector<Vec3>& corners, const aiScene& scene, const PlacedMesh& placed) {
    for (const aiFace& face : faces_in(scene, placed)) {
        if (face.mNumIndices != 3) continue;  // a point or a line
        for (const unsigned index : std::span(face.mIndices, 3)) {
            const aiVector3D& corner = scene.mMeshes[placed.index]->mVertices[index];
            corners.emplace_back(placed.transform * glm::dvec4{corner.x, corner.y, corner.z, 1});
        }
    }
}

struct ImportedModel {
    std::unique_ptr<const aiScene, decltype(&aiReleaseImport)> scene;
    std::size_t triangles = 0;
};

ImportedModel import_model(const std::string& path) {
    check_model_file(path);
    const auto must_be_sound = [&](const aiScene* scene) {
        if (scene && scene->mRootNode) return scene;
        throw InputError(path, std::string("is damaged or empty: ") + aiGetErrorString());
    };

    // GlobalScale turns an FBX file's centimetres into metres.
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_GlobalScale;
    std::unique_ptr<const aiScene, decltype(&aiReleaseImport)> scene(
        must_be_sound(aiImportFile(path.c_str(), steps)), aiReleaseImport);

    TriangleCount count(path);
    for (const PlacedMesh& placed : placed_meshes(*scene)) {
        for (const aiFace& face : faces_in(*scene, placed)) count.add_face(face.mNumIndices);
    }
    // If this fails, it frees the scene itself.
    scene.reset(must_be_sound(aiApplyPostProcessing(scene.release(), aiProcess_Triangulate)));
    return {std::move(scene), count.triangles()};
}

}  // namespace

std::vector<Vec3> load_model(const std::string& path) {
    const ImportedModel model = import_model(path);
    std::vector<Vec3> corners;
    corners.reserve(3 * model.triangles);
    for (const PlacedMesh& placed : placed_meshes(*model.scene)) {
        add_corners(corners, *model.scene, placed);
    }
    return corners;
}

std::vector<NamedPiece> load_named_pieces(const std::string& path) {
    const ImportedModel model = import_model(path);
    CornersByName objects;
    for (const PlacedMesh& placed : placed_meshes(*model.scene)) {
        add_corners(objects[placed.name], *model.scene, placed);
    }
    return named_pieces(objects, path);
}

}  // namespace seamless
