// Writes a module's types out in full, so that they need neither its other files nor zod.
import { format } from "prettier";
import ts from "typescript";

export function flatDeclarations(declarationFile: string): Promise<string> {
  const program = ts.createProgram([declarationFile], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(declarationFile);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${declarationFile} is no module.`);

  const exports = checker.getExportsOfModule(module).map((exported) => {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const isValue = symbol.flags & ts.SymbolFlags.Value;
    const type = isValue
      ? checker.getTypeOfSymbol(symbol)
      : checker.getDeclaredTypeOfSymbol(symbol);
    return { name: exported.name, isValue, type };
  });
  const parametersOf = (type: ts.Type) => (type as ts.InterfaceType).typeParameters;
  const names = new Map(
    exports
      .filter(({ isValue, type }) => !isValue && !parametersOf(type))
      .filter(({ type }) => type.flags & ts.TypeFlags.StructuredType)
      .map(({ name, type }) => [type, name]),
  );

  const refer = (type: ts.Type): string => names.get(type) ?? spell(type);

  function spell(type: ts.Type): string {
    if (type.isUnion()) return type.types.map(refer).join(" | ").replace("false | true", "boolean");
    if (type.isIntersection()) return type.types.map(refer).join(" & ");
    if (!(type.flags & ts.TypeFlags.Object)) return checker.typeToString(type);
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const elements = checker.getTypeArguments(type as ts.TypeReference).map(refer);
      return checker.isArrayType(type)
        ? `${type.symbol.name}<${elements.join()}>`
        : `[${elements.join()}]`;
    }
    const [call] = type.getCallSignatures();
    if (call) return `(${call.parameters.map(member).join()}) => ${refer(call.getReturnType())}`;
    return `{ ${type.getProperties().map(member).join("; ")} }`;
  }

  function member(symbol: ts.Symbol): string {
    const declaration = symbol.valueDeclaration;
    const isOptional =
      declaration && ts.isParameter(declaration)
        ? checker.isOptionalParameter(declaration)
        : symbol.flags & ts.SymbolFlags.Optional;
    const type = refer(checker.getTypeOfSymbol(symbol));
    return `${symbol.name}${isOptional ? "?" : ""}: ${type}`;
  }

  const lines = exports.map(({ name, isValue, type }) => {
    if (isValue) return `export declare const ${name}: ${spell(type)};`;
    const parameters = parametersOf(type)?.map(refer).join();
    return `export type ${name}${parameters ? `<${parameters}>` : ""} = ${spell(type)};`;
  });
  return format(lines.join("\n"), { parser: "typescript", printWidth: 100 });
}
