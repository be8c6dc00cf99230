def parts(s):
    if not s:
        return {""}
    rest = parts(s[1:])
    return rest | {s[0] + part for part in rest}


print(parts("aab"))
