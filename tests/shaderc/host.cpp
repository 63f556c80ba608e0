// A program built on shaderc, through its C++ wrapper. Each line of the file given is a compile:
//
//     NAME spv|assembly|preprocess|assemble|threads KIND FILE ENTRY [OPTION VALUE...]...
//
// It leaves the output in NAME.out, and all else that the API told or asked in NAME.log.
#include <shaderc/shaderc.hpp>

#include <fstream>
#include <functional>
#include <map>
#include <sstream>
#include <thread>

namespace
{

std::string read_file(const std::string &path)
{
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

template <typename T> T take(std::istream &words)
{
    T value{};
    words >> value;
    return value;
}

template <typename T> T take_enum(std::istream &words)
{
    return static_cast<T>(take<unsigned>(words));
}

// Its texts have no zero byte after them.
class Includer : public shaderc::CompileOptions::IncluderInterface
{
    std::ostream &log;
    int unreleased = 0;

  public:
    explicit Includer(std::ostream &stream) : log(stream)
    {
    }

    int count_unreleased() const
    {
        return unreleased;
    }

    shaderc_include_result *GetInclude(const char *requested, shaderc_include_type type, const char *includer,
                                       size_t depth) override
    {
        log << "include " << requested << ' ' << type << ' ' << includer << ' ' << depth << '\n';
        std::string name = std::string("./") + requested, text = read_file(name);
        if (text.empty()) {
            name = "";
            text = "the host has none";
        }
        auto *both = new std::string(name + text + "!");
        unreleased++;
        return new shaderc_include_result{both->data(), name.size(), both->data() + name.size(), text.size(),
                                          both};
    }

    void ReleaseInclude(shaderc_include_result *result) override
    {
        unreleased--;
        delete static_cast<std::string *>(result->user_data);
        delete result;
    }
};

void set_option(shaderc::CompileOptions &options, const std::string &name, std::istream &words)
{
    using Options = shaderc::CompileOptions;
    static const std::map<std::string, void (Options::*)(bool)> switches = {
        {"auto_bind", &Options::SetAutoBindUniforms},  {"auto_map", &Options::SetAutoMapLocations},
        {"combine", &Options::SetAutoSampledTextures}, {"iomap", &Options::SetHlslIoMapping},
        {"offsets", &Options::SetHlslOffsets},         {"functionality1", &Options::SetHlslFunctionality1},
        {"16bit", &Options::SetHlsl16BitTypes},        {"invert_y", &Options::SetInvertY},
        {"nan_clamp", &Options::SetNanClamp}};
    if (switches.count(name)) {
        (options.*switches.at(name))(true);
    } else if (name == "hlsl") {
        options.SetSourceLanguage(shaderc_source_language_hlsl);
    } else if (name == "debug") {
        options.SetGenerateDebugInfo();
    } else if (name == "quiet") {
        options.SetSuppressWarnings();
    } else if (name == "strict") {
        options.SetWarningsAsErrors();
    } else if (name == "optimize") {
        options.SetOptimizationLevel(take_enum<shaderc_optimization_level>(words));
    } else if (name == "spirv") {
        options.SetTargetSpirv(take_enum<shaderc_spirv_version>(words));
    } else if (name == "target") {
        auto target = take_enum<shaderc_target_env>(words);
        options.SetTargetEnvironment(target, take<uint32_t>(words));
    } else if (name == "flag") {
        options.AddMacroDefinition(take<std::string>(words));
    } else if (name == "define") {
        auto macro = take<std::string>(words);
        options.AddMacroDefinition(macro, take<std::string>(words));
    } else if (name == "limit") {
        auto limit = take_enum<shaderc_limit>(words);
        options.SetLimit(limit, take<int>(words));
    } else if (name == "base") {
        auto kind = take_enum<shaderc_uniform_kind>(words);
        options.SetBindingBase(kind, take<uint32_t>(words));
    } else if (name == "stage_base") {
        auto stage = take_enum<shaderc_shader_kind>(words);
        auto kind = take_enum<shaderc_uniform_kind>(words);
        options.SetBindingBaseForStage(stage, kind, take<uint32_t>(words));
    } else if (name == "register") {
        auto stage = take<int>(words);
        auto place = take<std::string>(words), set = take<std::string>(words),
             binding = take<std::string>(words);
        if (stage < 0)
            options.SetHlslRegisterSetAndBinding(place, set, binding);
        else
            options.SetHlslRegisterSetAndBindingForStage(static_cast<shaderc_shader_kind>(stage), place, set,
                                                         binding);
    } else if (name == "version") {
        int version = 0;
        shaderc_profile profile = shaderc_profile_none;
        if (shaderc_parse_version_profile(take<std::string>(words).c_str(), &version, &profile))
            options.SetForcedVersionProfile(version, profile);
    } else {
        abort();
    }
}

template <typename T> std::string bytes_of(const shaderc::CompilationResult<T> &result)
{
    return {reinterpret_cast<const char *>(result.cbegin()), reinterpret_cast<const char *>(result.cend())};
}

template <typename T> std::string report(std::ostream &log, const shaderc::CompilationResult<T> &result)
{
    log << "status " << result.GetCompilationStatus() << "\nerrors " << result.GetNumErrors() << "\nwarnings "
        << result.GetNumWarnings() << '\n'
        << result.GetErrorMessage();
    return result.GetCompilationStatus() == shaderc_compilation_status_success ? bytes_of(result) : "";
}

// Eight threads share the compiler and the options. Empty unless they all agree.
std::string agreed(const std::function<std::string()> &compile)
{
    std::vector<std::string> outputs(8);
    std::vector<std::thread> threads;
    threads.reserve(outputs.size());
    for (auto &output : outputs)
        threads.emplace_back([&] { output = compile() + compile(); });
    for (auto &thread : threads)
        thread.join();
    auto expected = compile();
    return outputs == std::vector<std::string>(outputs.size(), expected + expected) ? expected : "";
}

void run(const shaderc::Compiler &compiler, std::istream &words)
{
    auto name = take<std::string>(words), action = take<std::string>(words);
    auto kind = take_enum<shaderc_shader_kind>(words);
    auto file = take<std::string>(words), entry = take<std::string>(words), source = read_file(file);
    std::unique_ptr<shaderc::CompileOptions> original(new shaderc::CompileOptions);
    for (std::string option; words >> option;)
        set_option(*original, option, words);
    shaderc::CompileOptions options(*original);
    original.reset();

    std::ofstream log(name + ".log"), output(name + ".out", std::ios::binary);
    auto *includer = new Includer(log);
    options.SetIncluder(std::unique_ptr<Includer>(includer));
    auto compile = [&] {
        return compiler.CompileGlslToSpv(source, kind, file.c_str(), entry.c_str(), options);
    };
    if (action == "spv")
        output << report(log, compile());
    else if (action == "threads")
        output << agreed([&] { return bytes_of(compile()); });
    else if (action == "assembly")
        output << report(
            log, compiler.CompileGlslToSpvAssembly(source, kind, file.c_str(), entry.c_str(), options));
    else if (action == "preprocess")
        output << report(log, compiler.PreprocessGlsl(source, kind, file.c_str(), options));
    else
        output << report(log, compiler.AssembleToSpv(source, options));
    log << "\nunreleased " << includer->count_unreleased() << '\n';
}

} // namespace

int main(int argc, char **argv)
{
    shaderc::Compiler compiler;
    unsigned version = 0, revision = 0;
    shaderc_get_spv_version(&version, &revision);
    if (argc != 2 || !compiler.IsValid() || version != shaderc_spirv_version_1_6)
        return 1;
    std::ifstream script(argv[1]);
    for (std::string line; std::getline(script, line);) {
        std::istringstream words(line);
        run(compiler, words);
    }
}
