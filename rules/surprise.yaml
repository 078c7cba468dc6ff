# yaml-language-server: $schema=schema.json
# Astonishment, good or bad.

rules:
  - id: astonishing
    position: either
    emotion: surprise
    priority: 1
    takes: subject
    confidence: 0.7
    cues:
      - استثنائي
      - مذهل
      - مدهش
      - مبهر
      - خيالي
      - عجيب
      - صادم
      - مفاجئ
      - فوق الخيال
      - لا يصدق
      - غير متوقع
      - يفوق/فاق/فاقت التوقعات/توقعاتي/الخيال
      - مثير للدهشة
      - صاعق
    examples:
      - "[العرض] مذهل"
      - "استثنائي. [الهدوء في الجناح مع مسبح]"
    counter_examples:
      - "مذهل حقا"

  - id: astonished
    position: precede
    emotion: surprise
    inflect: verb
    priority: 1
    max_words: 9
    confidence: 0.6
    cues:
      # Standard
      - تفاجأت
      - تفاجئت
      - تفاجأنا
      - تفاجئنا
      - أتفاجأ
      - تفاجأ
      - فوجئت
      - فوجئنا
      - صدمت
      - صدمنا
      - استغربت
      - أستغرب
      - اندهشت
      - دهشت
      - ذهلت
      - انبهرت
      - انبهرنا
      - تعجبت
      - أتعجب
      - أبهرني
      - أبهرتني
      - أدهشني
      - أدهشتني
      - أذهلني
      - أذهلتني
      - فاجأني
      - فاجأتني
      - صدمني
      - صدمتني
      - يبهرك
      # Egyptian
      - اتفاجأت
      - اتفاجئت
      - اتصدمت
      - اتخضيت
      # Gulf and Levantine
      - انصدمت
      - انصدمنا
      - انذهلت
      - انهبلت
      # Iraqi
      - انصعقت
      # Maghrebi
      - تصدمت
      - تبهرت
    examples:
      - "تفاجأت [بحجم الغرفة]"
    counter_examples:
      - "تفاجأت كثيرا"

  - id: the-surprise
    position: precede
    emotion: surprise
    inflect: none
    priority: 1
    negated: cancel
    max_words: 9
    confidence: 0.55
    cues:
      - المفاجأة
      - الصدمة
      - الغريب
      - العجيب
      - مصدوم
      - مصدومة
      - مستغرب
      - مستغربة
      - منبهر
      - مندهش
      - لم أتوقع/أصدق
      - لم أكن أتوقع
      - ما توقعت
      - مكنتش متوقع/متوقعة
      - مفاجأة
      - الأغرب
      - ماتوقعت
      - متوقعتش
      - مذهول
      - مبهور
    examples:
      - "المفاجأة أن [الفاتورة تضاعفت]"
    counter_examples:
      - "لم أتوقع ذلك"

  - id: struck-with-shock
    position: between
    emotion: surprise
    priority: 1
    confidence: 0.6
    cues:
      - أصابني/أصابتني/أصابنا ... بصدمة/بالصدمة/بالذهول/بالدهشة
    examples:
      - "أصابني [هذا الكتاب] بصدمة"
    counter_examples:
      - "أصابني الزكام"

  - id: emoji-surprise
    position: follow
    emotion: surprise
    inflect: none
    priority: 1
    confidence: 0.6
    cues:
      - 😮
      - 😲
      - 😳
      - 🤯
      - 😯
    examples:
      - "[الفاتورة] 😳"
    counter_examples:
      - "😳"
